using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Health : MonoBehaviour, IDamageable
{
    public float maxHealth = 100, armour;
    float health;
    public event Action<float> Changed;
    public bool IsAlive => health > 0;
    public float Share => health / maxHealth;

    void Awake() { health = maxHealth; }

    public void TakeDamage(float amount, GameObject source)
    {
        if (!IsAlive) return;
        health -= amount;
        Changed?.Invoke(Share);
        if (health <= 0)
        {
            Events.RaiseDeath(gameObject);
            Destroy(gameObject);
        }
    }

    public void Heal(float amount) { health = Mathf.Min(maxHealth, health + amount); }
}
